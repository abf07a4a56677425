// Tests use the same server as the `tens` command.
export { serveDirectory as serve } from '../../src/cli/serve.js';
