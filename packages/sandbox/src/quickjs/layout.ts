// Numbers that hold for one build of QuickJS. docs/upgrading-quickjs.md says how to find them in another.

export const WASM_SHA256 = '105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232';

/** The least memory that the module accepts. */
export const INITIAL_PAGES = 256;

/** The indexes of WebAssembly functions, under their names in C. */
export const Func = {
  /** An import that nothing uses, which the patched allocator calls when the memory budget is spent. */
  fd_close: 2,
  JS_FreeValue: 19,
  JS_ToFloat64Free: 104,
  js_poll_interrupts: 127,
  free: 142,
  malloc: 150,
  rqsort: 217,
  JS_CallInternal: 221,
  js_def_malloc: 499,
  realloc: 775,
  js_def_realloc: 1059,
  js_def_free: 1060,
  /** An export that nothing uses, which is patched to heat the interpreter. */
  QTS_TestStringArg: 1107,
  /** Another, which is patched to sort. */
  QTS_GetLength: 1149,
};

/** Places in the function table. */
export const Table = { js_array_cmp_generic: 68 };

/** The minified names under which functions are imported or exported. */
export const Minified = { fd_close: 'd', QTS_TestStringArg: 'ya' };

/** Offsets in `JSMallocState`. */
export const MallocState = { size: 4, limit: 8 };

/** Offsets in `JSRuntime`. */
export const Runtime = { mallocState: 16, gcThreshold: 108 };

/** Offsets in `JSContext`. */
export const Context = { interruptCounter: 232 };

/** Offsets in `array_sort_context`, which begins with the `JSContext`. */
export const SortContext = { hasThrown: 4, hasComparator: 8, comparator: 16 };

/** The size of a `ValueSlot`, which begins with its value, and offsets in it. */
export const SortSlot = { bytes: 24, text: 8, place: 16 };

/** The local variables of `JS_CallInternal` that hold the state of a call from one instruction to the next. */
export const InterpreterLocals = {
  context: 18,
  programCounter: 21,
  /** The lowest address of the function's own frame on the C stack. */
  frame: 24,
  others: [19, 25, 28, 29, 30, 32, 34, 35, 37] as const,
};
export const INTERPRETER_FRAME_BYTES = 160;
