import { formatError } from '../../src/ui/error-messages';

/** The message that a player sees for `result`, or undefined if it has no error. */
export const getErrorMessage = ({ error }) => error && formatError(error);
