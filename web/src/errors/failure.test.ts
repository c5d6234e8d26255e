import { CombinedGraphQLErrors } from '@apollo/client';
import { expect, test } from 'vitest';
import { failureOf, failureOfProxy, failureOfResponse } from './failure';

const refusal = (extensions: Record<string, unknown>) => ({
  errors: [{ message: 'No.', extensions }],
});

test('a refusal keeps its code and the field errors that the app knows', () => {
  const known = { path: 'title', code: 'TOO_LONG', detail: '255' };
  const fields = [known, { path: 'poc', code: 'FROM_A_NEWER_SERVER' }];
  const error = new CombinedGraphQLErrors(refusal({ code: 'BAD_USER_INPUT', fields }));
  expect(failureOf(error)).toMatchObject({ code: 'BAD_USER_INPUT', fields: [known] });
});

test('an error without a code is an internal error', () => {
  const error = new CombinedGraphQLErrors(refusal({}));
  expect(failureOf(error).code).toBe('INTERNAL_SERVER_ERROR');
});

test.each([
  [401, 'UNAUTHENTICATED'],
  [403, 'FORBIDDEN'],
  [406, 'FIREWALL'],
  [500, 'FIREWALL'],
  [502, 'SERVICE_UNAVAILABLE'],
])("a %i that isn't Parley's own means %s", (status, code) => {
  expect(failureOfProxy(status).code).toBe(code);
});

test('a refused upload reads like a refused operation', () => {
  const body = JSON.stringify(refusal({ code: 'ATTACHMENT_TOO_LARGE' }));
  expect(failureOfResponse(body).code).toBe('ATTACHMENT_TOO_LARGE');
});

test("a proxy's error page means that the service is unavailable", () => {
  expect(failureOfResponse('<h1>502 Bad Gateway</h1>').code).toBe('SERVICE_UNAVAILABLE');
});
