import { expect, test } from 'vitest';
import { createHost } from '../testkit/host';
import { subjectsFrom } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { usePeople } from '../testkit/people';
import * as api from '../testkit/programs.gen';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  admin: 'ADMIN',
});

const newHost = (options) => createHost(parley, people.owner, options);

test('a request for an operation is answered or withdrawn once, and its sender is told', async () => {
  const { owner, admin } = people;
  const organizationId = (await newHost()).organization.id;
  const send = (kind) => owner.outcome(api.RequestOperationDocument, { organizationId, kind });
  const list = async (viewer, status) =>
    (await viewer.run(api.ListOperationRequestsDocument, { organizationId, status })).nodes;
  const closings = [
    [
      admin,
      api.AcceptOperationDocument,
      'ACCEPTED',
      'We will call you.',
      ['Your operation is accepted'],
    ],
    [
      admin,
      api.DeclineOperationDocument,
      'DECLINED',
      'June is full.',
      ['Your operation is declined'],
    ],
    [owner, api.WithdrawOperationDocument, 'WITHDRAWN', null, []],
  ];

  for (const [person, operation, status, answer, subjects] of closings) {
    expect((await Promise.all([send(), send()])).sort()).toEqual([
      'OK',
      'OPERATION_REQUEST_PENDING',
    ]);
    const [{ id }] = await list(admin, 'PENDING');
    expect(await subjectsFrom(parley, () => person.run(operation, { id }), [owner])).toEqual([
      subjects,
    ]);
    for (const [again, how] of closings)
      expect(await again.outcome(how, { id })).toBe('ALREADY_HANDLED');
    expect(await list(owner, status)).toEqual([{ id, status, answer }]);
  }
  expect([await send(), await send('SPECIAL_OPERATION')]).toEqual(['OK', 'OK']);
  expect(
    await owner.fieldErrors(api.RequestOperationDocument, { organizationId, message: ' ' }),
  ).toEqual([{ path: 'message', code: 'REQUIRED' }]);
});
