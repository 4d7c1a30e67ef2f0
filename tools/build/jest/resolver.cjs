// Tests are compiled to CommonJS, dependencies too, so a package that has only an ES build can be used.
module.exports = (request, options) => {
  try {
    return options.defaultResolver(request, options);
  } catch {
    const conditions = [...(options.conditions ?? []), 'import'];
    return options.defaultResolver(request, { ...options, conditions });
  }
};
