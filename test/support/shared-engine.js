// Jest loads every module again for each test file, so each would start with a spreadsheet engine that the JavaScript
// compiler has not yet optimised. This has Node load Univer outside the sandbox instead, once for each worker.
module.exports = {
  process: (_, path) => ({
    code: `const file = ${JSON.stringify(path)};
      const outside = require("node:vm").runInThisContext("process");
      module.exports = outside.getBuiltinModule("node:module").createRequire(file)(file);`,
  }),
};
