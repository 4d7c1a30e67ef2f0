// Takes the build of a package that a remote would ship, not the one for Node. Dependencies are
// compiled to CommonJS as tests are, so one that has only an ES build can be used too.
module.exports = (request, options) => {
  const given = (options.conditions ?? ['require']).filter((condition) => condition !== 'node');
  const resolve = (conditions) => options.defaultResolver(request, { ...options, conditions });
  try {
    return resolve(given);
  } catch {
    return resolve([...given, 'import']);
  }
};
