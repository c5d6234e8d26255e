import type { ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { Context } from '../context';
import { logFault, maskError } from '../errors/mask';
import type { Log } from '../log';
import { limitAnswer } from './limit-answer';

const logFaults: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didEncounterErrors({ errors, contextValue }) {
        for (const error of errors) logFault(error, contextValue.log);
        return Promise.resolve();
      },
    }),
};

/** Every Apollo Server here masks its errors, sends nothing to Apollo, and ignores NODE_ENV. */
export function apolloOptions(log: Log, ...plugins: ApolloServerPlugin<Context>[]) {
  return {
    logger: log,
    formatError: maskError,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false as const,
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      logFaults,
      limitAnswer,
      ...plugins,
    ],
  };
}
