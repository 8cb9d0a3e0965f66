// mypyc would give each module a library of its own that only makes this call.
#include <Python.h>

static PyObject *start(PyObject *self, PyObject *capsule) {
    PyObject *(*init)(void) = PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule));
    return init ? init() : NULL;
}

static PyMethodDef methods[] = {{"start", start, METH_O, NULL}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_start_module", NULL, -1, methods};

PyMODINIT_FUNC PyInit__start_module(void) { return PyModule_Create(&module); }
