/* Inline paths for what compiled Python does most. setup.py adds this to the C that mypyc writes.
 *
 * A move is mostly work on short lists of cards, and each such step is otherwise a call into the
 * Python library. Every shortcut gives the same result as the call that it replaces, and hands
 * anything unusual to that call. No rule of any game is here.
 */

/* For code that no move runs through, which is left unoptimised to shorten the build. */
#if defined(__clang__)
#define SELDOM_RUN __attribute__((noinline, optnone))
#elif defined(__GNUC__)
#define SELDOM_RUN __attribute__((noinline, optimize("O0")))
#else
#define SELDOM_RUN
#endif

/* Only where it has been tested. Elsewhere, or with -DNO_SHORTCUTS, mypyc's C stays as it is. */
#if defined(__GNUC__) && PY_MINOR_VERSION >= 11 && PY_MINOR_VERSION <= 15 \
    && !defined(Py_GIL_DISABLED) && !defined(Py_REF_DEBUG) && !defined(NO_SHORTCUTS)

#define ITEMS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)

/* Lists that nobody holds any more are emptied and kept, to be used again. They are hidden from
 * the collector meanwhile, since it may have been about to clear them as garbage. */

#define HAND_ROOM 8
#define PILE_ROOM 48
#define MOST_ROOM 256
#define MOST_SPARES 64

typedef struct {
    int count;
    PyObject *lists[MOST_SPARES];
} Spares;

static Spares spare_hands, spare_piles;

static CPy_NOINLINE PyObject *fresh_list(Py_ssize_t room) {
    PyObject *list = PyList_New(room);
    if (list != NULL) Py_SET_SIZE(list, 0);
    return list;
}

/* An empty list with room for so many items. */
static CPy_NOINLINE PyObject *empty_list(Py_ssize_t room) {
    if (room > PILE_ROOM) return fresh_list(room);
    Spares *spares = room <= HAND_ROOM ? &spare_hands : &spare_piles;
    if (spares->count == 0) return fresh_list(room <= HAND_ROOM ? HAND_ROOM : PILE_ROOM);
    PyObject *list = spares->lists[--spares->count];
    PyObject_GC_Track(list);
    return list;
}

static CPy_NOINLINE void drop_last_reference(PyObject *object) {
    if (PyList_CheckExact(object) && ROOM(object) >= HAND_ROOM && ROOM(object) <= MOST_ROOM) {
        /* Only items that live on are dropped here, so that no other code can run meanwhile. */
        Py_ssize_t size = Py_SIZE(object);
        PyObject **items = ITEMS(object);
        while (size > 0 && items[size - 1] != NULL && Py_REFCNT(items[size - 1]) > 1) {
            size--;
            Py_DECREF(items[size]);
        }
        Py_SET_SIZE(object, size);
        Spares *spares = ROOM(object) < PILE_ROOM ? &spare_hands : &spare_piles;
        if (size == 0 && spares->count < MOST_SPARES) {
            PyObject_GC_UnTrack(object);
            spares->lists[spares->count++] = object;
            return;
        }
    }
    Py_DECREF(object);
}

static inline void quick_decref(PyObject *object) {
    if (unlikely(Py_REFCNT(object) == 1)) {
        drop_last_reference(object);
    } else {
        Py_DECREF(object);
    }
}

/* Making lists. */

static inline void add_items(PyObject *list, PyObject **items, Py_ssize_t count) {
    PyObject **end = ITEMS(list) + Py_SIZE(list);
    for (Py_ssize_t place = 0; place < count; place++) end[place] = Py_NewRef(items[place]);
    Py_SET_SIZE(list, Py_SIZE(list) + count);
}

static inline PyObject *quick_new(Py_ssize_t size) {
    if (size < 0 || size > HAND_ROOM) return PyList_New(size);
    PyObject *list = empty_list(size);
    if (list == NULL) return NULL;
    for (Py_ssize_t place = 0; place < size; place++) ITEMS(list)[place] = NULL;
    Py_SET_SIZE(list, size);
    return list;
}

/* Making a list can start the collector, and so run any code. Sizes are read again after it. */
static CPy_NOINLINE PyObject *quick_copy(PyObject *list) {
    if (!PyList_CheckExact(list)) return CPyList_Copy(list);
    PyObject *twin = empty_list(Py_SIZE(list));
    if (twin != NULL) add_items(twin, ITEMS(list), Py_MIN(Py_SIZE(list), ROOM(twin)));
    return twin;
}

static CPy_NOINLINE PyObject *quick_slice(PyObject *list, CPyTagged from, CPyTagged to) {
    Py_ssize_t start = CPyTagged_ShortAsSsize_t(from), end = CPyTagged_ShortAsSsize_t(to);
    if (!PyList_CheckExact(list) || CPyTagged_CheckLong(from | to) || start < 0 || end < 0) {
        return CPyList_GetSlice(list, from, to);
    }
    end = Py_MIN(end, Py_SIZE(list));
    PyObject *part = empty_list(end - start);
    end = Py_MIN(end, Py_SIZE(list));
    if (part != NULL && end > start) add_items(part, ITEMS(list) + start, end - start);
    return part;
}

/* Changing lists. One that shrinks keeps its room, since a pile will soon grow again. */

static inline int quick_append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ROOM(list))) return PyList_Append(list, item);
    ITEMS(list)[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

static inline PyObject *quick_extend(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(more) || Py_SIZE(list) + Py_SIZE(more) > ROOM(list)) {
        return CPyList_Extend(list, more);
    }
    if (Py_SIZE(more) > 0) add_items(list, ITEMS(more), Py_SIZE(more));
    Py_RETURN_NONE;
}

static CPy_NOINLINE PyObject *quick_concat(PyObject *one, PyObject *other) {
    if (!PyList_CheckExact(one) || !PyList_CheckExact(other)) return CPySequence_Concat(one, other);
    PyObject *both = empty_list(Py_SIZE(one) + Py_SIZE(other));
    if (both != NULL) {
        add_items(both, ITEMS(one), Py_MIN(Py_SIZE(one), ROOM(both)));
        add_items(both, ITEMS(other), Py_MIN(Py_SIZE(other), ROOM(both) - Py_SIZE(both)));
    }
    return both;
}

static inline PyObject *quick_pop_last(PyObject *list) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size == 0)) return CPyList_PopLast(list);
    Py_SET_SIZE(list, size - 1);
    return ITEMS(list)[size - 1];
}

static inline PyObject *quick_pop(PyObject *list, CPyTagged index) {
    Py_ssize_t size = Py_SIZE(list), place = CPyTagged_ShortAsSsize_t(index);
    if (unlikely(CPyTagged_CheckLong(index) || place < 0 || place >= size)) {
        return CPyList_Pop(list, index);
    }
    PyObject **items = ITEMS(list), *item = items[place];
    Py_ssize_t after = size - 1 - place;
    if (after > 0) memmove(items + place, items + place + 1, after * sizeof(item));
    Py_SET_SIZE(list, size - 1);
    return item;
}

static inline char quick_clear(PyObject *list) {
    if (!PyList_CheckExact(list) || ROOM(list) > MOST_ROOM) return CPyList_Clear(list);
    while (Py_SIZE(list) > 0) {
        PyObject *item = quick_pop_last(list);
        Py_DECREF(item);
    }
    return 1;
}

/* Single items. */

#define WITHIN(list, place) likely((uint64_t)(place) < (uint64_t)Py_SIZE(list))

static inline PyObject *quick_get(PyObject *list, int64_t place) {
    return WITHIN(list, place) ? Py_NewRef(ITEMS(list)[place]) : CPyList_GetItemInt64(list, place);
}

static inline PyObject *quick_borrow(PyObject *list, int64_t place) {
    return WITHIN(list, place) ? ITEMS(list)[place] : CPyList_GetItemInt64Borrow(list, place);
}

static inline bool quick_set(PyObject *list, int64_t place, PyObject *item) {
    if (!WITHIN(list, place)) return CPyList_SetItemInt64(list, place, item);
    PyObject *old = ITEMS(list)[place];
    ITEMS(list)[place] = item;
    Py_DECREF(old);
    return true;
}

/* Code that the games share sees each card through its base class. */
static inline int quick_type_check(PyObject *object, PyTypeObject *wanted) {
    for (PyTypeObject *type = Py_TYPE(object); type != NULL; type = type->tp_base) {
        if (type == wanted) return 1;
    }
    return PyType_IsSubtype(Py_TYPE(object), wanted);
}

/* Words that differ nearly always differ in length or in their last letter. */
static inline char quick_equal(PyObject *one, PyObject *other) {
    if (one == other) return 1;
    Py_ssize_t last = PyUnicode_GET_LENGTH(one) - 1;
    if (last != PyUnicode_GET_LENGTH(other) - 1) return 0;
    if (last >= 0 && PyUnicode_READ_CHAR(one, last) != PyUnicode_READ_CHAR(other, last)) return 0;
    return CPyStr_Equal(one, other);
}

#undef Py_DECREF
#undef PyObject_TypeCheck
#define Py_DECREF(object) quick_decref((PyObject *)(object))
#define PyObject_TypeCheck(object, type) quick_type_check((PyObject *)(object), type)
#define PyList_New quick_new
#define PyList_Append quick_append
#define CPyList_Copy quick_copy
#define CPyList_GetSlice quick_slice
#define CPySequence_Concat quick_concat
#define CPyList_Extend quick_extend
#define CPyList_PopLast quick_pop_last
#define CPyList_Pop quick_pop
#define CPyList_Clear quick_clear
#define CPyList_GetItemInt64 quick_get
#define CPyList_GetItemInt64Borrow quick_borrow
#define CPyList_SetItemInt64 quick_set
#define CPyStr_Equal quick_equal
#if PY_VERSION_HEX >= 0x030C0000
#undef CPy_DECREF_NO_IMM
#define CPy_DECREF_NO_IMM(object) Py_DECREF(object)
#endif

#endif
