// V8 settings for a process that lives for seconds, as a test's do. Load it with `--require`.
// By default V8 optimises code on other threads so eagerly that this costs more than it saves.
const { setFlagsFromString } = process.getBuiltinModule('node:v8');

setFlagsFromString('--wasm-tiering-budget=2000000000');
setFlagsFromString('--interrupt-budget=1000000');

// It would also collect garbage often while it loads code, before it has made room for any.
setFlagsFromString('--semi-space-growth-factor=16');
