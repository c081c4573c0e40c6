// Usage: check-gltf.js FILE   Prints the errors that the Khronos validator finds, and then exits 1.

const validator = require("gltf-validator");
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[2]));

validator.validateBytes(bytes, { maxIssues: 0 }).then((report) => {
    const errors = report.issues.messages.filter((message) => message.severity === 0);
    errors.slice(0, 20).forEach((error) => console.error(`${error.pointer}: ${error.message}`));
    process.exit(errors.length > 0 ? 1 : 0);
});
