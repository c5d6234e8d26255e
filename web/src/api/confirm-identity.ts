import { ApolloLink } from '@apollo/client';
import type { ErrorCode } from '@parley/schema';
import { OperationTypeNode } from 'graphql';
import { from, of, switchMap } from 'rxjs';
import { confirmationWanted } from './connection';

export const unconfirmed: ErrorCode = 'authentication.missing_password_confirmation_header';

export const askForConfirmation = () =>
  new Promise<boolean>((answer) => confirmationWanted.next(answer));

/** Has the user confirm who they are and sends the mutation again, so that no screen needs to. */
export const confirmIdentity = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    switchMap((result) => {
      const isWaiting =
        operation.operationType === OperationTypeNode.MUTATION &&
        result.errors?.[0]?.extensions?.code === unconfirmed;
      if (!isWaiting || !confirmationWanted.observed) return of(result);

      return from(askForConfirmation()).pipe(
        switchMap((isConfirmed) => (isConfirmed ? forward(operation) : of(result))),
      );
    }),
  ),
);
