import { startParley, subgraphs } from '@parley/gateway';
import * as kit from '@parley/kit';
import { commands } from '@parley/schema';
import { Directive, FieldResolver, Query, Resolver } from 'type-graphql';
import { expect, onTestFinished, test } from 'vitest';
import { useParley } from '../testkit/parley';
import { acceptedReport } from '../testkit/reports';
import { createStorage } from '../testkit/storage';
import { createTenant } from '../testkit/tenant';

const parley = useParley();

/** Applies decorators to a member, as `@Decorator` would in source. */
function decorate(type, member, ...decorators) {
  const descriptor = Object.getOwnPropertyDescriptor(type.prototype, member);
  for (const decorator of decorators) decorator(type.prototype, member, descriptor);
}

test('a root field, entity or resolved field without a rule stops the server from starting', async () => {
  class Secret {
    id = '';
  }
  decorate(Secret, 'id', kit.IdField());
  kit.ObjectType('Secret')(Secret);
  Directive('@key(fields: "id")')(Secret);

  class CarelessResolver {
    secret() {}
    text() {}
  }
  decorate(
    CarelessResolver,
    'secret',
    Query(() => Secret),
  );
  decorate(
    CarelessResolver,
    'text',
    FieldResolver(() => String),
  );
  Resolver(() => Secret)(CarelessResolver);

  // A process builds each subgraph's schema once, so the careless one must be another object.
  const real = subgraphs.pop();
  subgraphs.push({ ...real, resolvers: [...real.resolvers, CarelessResolver] });
  const storage = await createStorage();
  onTestFinished(() => {
    subgraphs.splice(-1, 1, real);
    return storage.remove();
  });

  const setup = { ...parley.services, part: 'all', config: kit.readConfig(storage.settings) };
  const { message } = await startParley(setup, async () => {}).catch((error) => error);
  expect(/^No access rule on (.*)\. Declare/.exec(message)[1].split(', ').sort()).toEqual([
    'Query.secret',
    'Secret',
    'Secret.text',
  ]);
});

test("no user's own credential can order a payment", async () => {
  const tenant = await createTenant(parley);
  const ctx = kit.serviceContext(parley.services, tenant.owner.id);
  ctx.identity.credential = { kind: 'SESSION', id: 'ses_1' };

  const order = {
    attemptId: 'rwa_1',
    reportId: await acceptedReport(tenant),
    organizationId: tenant.organization.id,
    researcherId: tenant.researcher.id,
    amount: 1,
    currency: 'EUR',
  };
  await expect(kit.sendCommand(ctx, commands.payReward, order)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
});
