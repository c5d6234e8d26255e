import { Refusal } from '@parley/kit';
import type { ErrorCode } from '@parley/schema';
import {
  getOperationAST,
  getVariableValues,
  GraphQLError,
  parse,
  validate,
  type GraphQLSchema,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { enforceQueryLimits } from '../federation/query-limits';
import { parseOptions } from '../federation/start-federation';

const coded = (code: ErrorCode, { message, nodes, source, positions }: GraphQLError) =>
  new GraphQLError(message, { nodes, source, positions, extensions: { code } });

/** Puts a socket's operation through the checks that Apollo Server makes over HTTP. */
export function checkOperation(schema: GraphQLSchema, payload: SubscribePayload) {
  const document = parseQuery(payload.query);
  const [invalid] = validate(schema, document);
  if (invalid) throw coded('GRAPHQL_VALIDATION_FAILED', invalid);

  const operation = getOperationAST(document, payload.operationName);
  if (!operation) throw new Refusal('OPERATION_RESOLUTION_FAILURE');

  const variables = payload.variables ?? {};
  const { errors } = getVariableValues(schema, operation.variableDefinitions ?? [], variables);
  if (errors?.[0]) throw coded('BAD_USER_INPUT', errors[0]);

  const checked = { schema, document, operation, variables };
  enforceQueryLimits(checked);
  return checked;
}

export type CheckedOperation = ReturnType<typeof checkOperation>;

function parseQuery(query: string) {
  try {
    return parse(query, parseOptions);
  } catch (error) {
    throw error instanceof GraphQLError ? coded('GRAPHQL_PARSE_FAILED', error) : error;
  }
}
