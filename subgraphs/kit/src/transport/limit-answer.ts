import type { ApolloServerPlugin } from '@apollo/server';
import { limits } from '@parley/schema';
import { Refusal } from '../errors/refusal';

function charactersIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, item) => sum + charactersIn(item), 0);
}

/** A cheap query can ask for one long text a thousand times. Only writing it out would cost. */
export const limitAnswer: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ response: { body } }) {
        if (
          body.kind === 'single' &&
          charactersIn(body.singleResult.data) > limits.answerCharacters
        ) {
          body.singleResult = { data: null, errors: [new Refusal('ANSWER_TOO_LARGE').toJSON()] };
        }
        return Promise.resolve();
      },
    }),
};
