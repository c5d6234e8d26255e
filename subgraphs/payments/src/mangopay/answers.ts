// What Parley reads of Mangopay's objects.

import { z } from 'zod';

/** Ids go into paths. */
const id = z.string().regex(/^[\w-]{1,128}$/);
const page = z.url({ protocol: /^https?$/ });
const money = z.object({ Currency: z.string(), Amount: z.int() });

export const resource = z.object({ Id: id });

/** A search that can't see tags must fail, and not conclude that nothing was created. */
export const tagged = resource.extend({ Tag: z.string().nullable() });

export const user = resource.extend({ UserStatus: z.string(), KYCLevel: z.string() });

export const pendingAction = z.object({
  Id: id.optional(),
  PendingUserAction: z.object({ RedirectUrl: page }).nullish(),
});

export const verification = resource.extend({
  Status: z.string(),
  HostedUrl: page.nullish(),
  CreationDate: z.number(),
  Checks: z
    .array(
      z.object({
        Type: z.string(),
        CheckStatus: z.string(),
        Reasons: z.array(z.object({ Type: z.string(), Value: z.string().nullish() })).nullish(),
      }),
    )
    .nullish(),
});
export type Verification = z.infer<typeof verification>;

export const recipient = resource.extend({
  Status: z.enum(['PENDING', 'CANCELED', 'ACTIVE', 'DEACTIVATED']),
});

export const transaction = resource.extend({
  Status: z.enum(['CREATED', 'SUCCEEDED', 'FAILED']),
  ResultCode: z.string().nullish(),
  ResultMessage: z.string().nullish(),
  CreditedFunds: money,
});

export const refund = transaction.extend({
  InitialTransactionId: id,
  RefundReason: z.object({ RefundReasonMessage: z.string().nullish() }).nullish(),
});

export const bankWire = resource.extend({
  WireReference: z.string().min(1),
  BankAccount: z.union([
    z.object({ OwnerName: z.string(), BIC: z.string(), IBAN: z.string() }),
    z.object({ OwnerName: z.string(), BIC: z.string(), AccountNumber: z.string() }),
  ]),
});

export const hook = resource.extend({
  EventType: z.string(),
  Url: z.string(),
  Status: z.string(),
  Validity: z.string(),
});

export const event = z.object({ ResourceId: id, Date: z.number() });

export const storedAnswer = z.object({ StatusCode: z.coerce.number(), Resource: z.unknown() });
