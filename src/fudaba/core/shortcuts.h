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
#define MOST_ROOM 256 /* that a cleared list may keep */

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
    Py_ssize_t size = Py_SIZE(list), count = Py_SIZE(more);
    for (Py_ssize_t place = 0; place < count; place++) {
        ITEMS(list)[size + place] = Py_NewRef(ITEMS(more)[place]);
    }
    Py_SET_SIZE(list, size + count);
    Py_RETURN_NONE;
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

#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) quick_type_check((PyObject *)(object), type)
#define PyList_Append quick_append
#define CPyList_Extend quick_extend
#define CPyList_PopLast quick_pop_last
#define CPyList_Pop quick_pop
#define CPyList_Clear quick_clear
#define CPyList_GetItemInt64 quick_get
#define CPyList_GetItemInt64Borrow quick_borrow
#define CPyList_SetItemInt64 quick_set
#define CPyStr_Equal quick_equal

#endif
