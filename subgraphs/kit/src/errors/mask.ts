import { errorCatalogue, isErrorCode } from '@parley/schema';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Log } from '../log';

const internal = {
  message: errorCatalogue.INTERNAL_SERVER_ERROR,
  extensions: { code: 'INTERNAL_SERVER_ERROR' },
};

const isExpected = (code: unknown) => isErrorCode(code) && code !== internal.extensions.code;

/** A null variable can slip past validation. GraphQL's complaint then quotes the whole argument. */
const isBadArgument = ({
  message,
  extensions,
}: Pick<GraphQLFormattedError, 'message' | 'extensions'>) =>
  !isExpected(extensions?.code) && message.startsWith('Argument "');

/** Lets through the errors of the catalogue, and only their code and fields. Masks all others. */
export function maskError(error: GraphQLFormattedError): GraphQLFormattedError {
  const { message, locations, path, extensions: { code, fields } = {} } = error;
  if (isBadArgument(error)) return { message, path, extensions: { code: 'BAD_USER_INPUT' } };
  if (!isExpected(code)) return { ...internal, path };
  return { message, locations, path, extensions: { code, fields } };
}

/** Logs an error that will be masked, unless another process has already done both. */
export function logFault(error: unknown, log: Log) {
  const isHandled =
    error instanceof GraphQLError &&
    (isExpected(error.extensions.code) ||
      isBadArgument(error) ||
      error.message === internal.message);
  if (!isHandled) log.error({ error }, 'Unexpected error');
}

/** What a client may know of anything that was thrown. The rest goes to the log. */
export function publicError(error: unknown, log: Log): GraphQLFormattedError {
  logFault(error, log);
  return error instanceof GraphQLError ? maskError(error.toJSON()) : internal;
}

/** Whether an error is a considered "no". After any other, the work may or may not have been done. */
export const isDefiniteRefusal = (error: unknown) =>
  error instanceof GraphQLError &&
  isExpected(error.extensions.code) &&
  error.extensions.code !== 'SERVICE_UNAVAILABLE';
