export default {
  dialect: 'postgresql',
  casing: 'snake_case',
  schema: './src/modules/*/tables.ts',
  out: './migrations',
};
