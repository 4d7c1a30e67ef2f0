import fc from 'fast-check';

// A fixed seed makes a failure repeat. Set FAST_CHECK_SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 971) });
