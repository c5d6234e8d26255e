// What the stand-in for Mangopay holds and does: users, wallets with real balances, and transactions.

export class Problem extends Error {
  constructor(status, Type, errors = null) {
    super(Type);
    Object.assign(this, { status, body: { Message: Type, Type, errors } });
  }
}

const wrong = (field) => new Problem(400, 'param_error', { [field]: 'It is missing or wrong.' });

function need(object, ...fields) {
  for (const field of fields) if (!object?.[field]) throw wrong(field);
}

const provenFields = ['FirstName', 'LastName', 'Birthday', 'Nationality'];

export function createPlatform(now) {
  const objects = new Map();
  const events = [];
  const pages = new Map();
  /** The platform's own wallets, by currency. */
  const fees = { EUR: 0, USD: 0 };
  /** Users whose transfers come back FAILED. */
  const blocked = new Set();

  const all = (kind) => [...objects.values()].filter(({ Id }) => Id.startsWith(`${kind}_`));
  const tell = (EventType, { Id }) => events.push({ EventType, ResourceId: Id, Date: now() });

  function add(kind, fields) {
    const object = { Tag: null, ...fields, Id: `${kind}_${objects.size + 1}`, CreationDate: now() };
    objects.set(object.Id, object);
    return object;
  }

  function get(kind, id) {
    if (!id?.startsWith(`${kind}_`) || !objects.has(id))
      throw new Problem(404, 'ressource_not_found');
    return objects.get(id);
  }

  function change(object, Status, event, others = {}) {
    Object.assign(object, { Status, ...others });
    tell(event, object);
    return object;
  }

  function authenticate(succeed) {
    const RedirectUrl = `https://sca.mangopay.test/?token=${pages.size}`;
    pages.set(`${pages.size}`, succeed);
    return { PendingUserAction: { RedirectUrl } };
  }

  const enrol = (user) => authenticate(() => (user.UserStatus = 'ACTIVE'));

  function setLevel(user, KYCLevel) {
    if (user.KYCLevel !== KYCLevel) tell(`USER_KYC_${KYCLevel}`, Object.assign(user, { KYCLevel }));
  }

  function createUser(body, type) {
    const person = type === 'legal' ? body.LegalRepresentative : body;
    const isOwner = body.UserCategory === 'OWNER';
    need(body, 'Email', 'UserCategory', ...(type === 'legal' ? ['Name', 'LegalPersonType'] : []));
    need(person, 'FirstName', 'LastName');
    if (isOwner) {
      need(body, 'TermsAndConditionsAccepted');
      need(person, 'Email', 'Birthday', 'Nationality', 'CountryOfResidence');
      if (type === 'legal') need(body, 'HeadquartersAddress');
    }
    const UserStatus = isOwner ? 'PENDING_USER_ACTION' : 'ACTIVE';
    const user = add('user', {
      ...body,
      PersonType: type.toUpperCase(),
      KYCLevel: 'LIGHT',
      UserStatus,
    });
    return { ...user, ...(isOwner && enrol(user)) };
  }

  function updateUser({ LegalRepresentative, ...body }, type, id) {
    const user = get('user', id);
    if (user.PersonType !== type.toUpperCase()) throw new Problem(404, 'ressource_not_found');
    const [person, changes = {}] =
      type === 'legal' ? [user.LegalRepresentative, LegalRepresentative] : [user, body];
    if (provenFields.some((name) => name in changes && changes[name] !== person[name])) {
      setLevel(user, 'LIGHT');
    }
    Object.assign(person, changes);
    return Object.assign(user, body);
  }

  function enrolledOwner(id) {
    const user = get('user', id);
    if (user.UserCategory !== 'OWNER' || user.UserStatus !== 'ACTIVE') throw wrong('UserId');
    return user;
  }

  /** An owner's wallets can be read only after they have authenticated for it. */
  function readable(userId, result) {
    if (get('user', userId).UserCategory === 'OWNER') throw new Problem(401, 'sca_required');
    return result;
  }

  function createRecipient(body, UserId) {
    enrolledOwner(UserId);
    need(body, 'Currency', 'Country', body.PayoutMethodType, `${body.RecipientType}Recipient`);
    if (!/^[^&,'/]{1,50}$/.test(body.DisplayName)) throw wrong('DisplayName');
    const { LocalBankTransfer: local, InternationalBankTransfer: international } = body;
    if (local)
      need(
        local[body.Currency],
        ...{ EUR: ['IBAN'], USD: ['AccountNumber', 'ABA'] }[body.Currency],
      );
    else if (!/^[A-Z]{2}\d\d/.test(international.AccountNumber)) need(international, 'BIC');

    const recipient = add('rec', { ...body, UserId, Status: 'PENDING' });
    return { ...recipient, ...authenticate(() => change(recipient, 'ACTIVE', 'RECIPIENT_ACTIVE')) };
  }

  function deactivate(id) {
    if (get('rec', id).Status !== 'ACTIVE') throw wrong('Status');
    return change(get('rec', id), 'DEACTIVATED', 'RECIPIENT_DEACTIVATED');
  }

  function createPayIn(body) {
    need(body.DeclaredDebitedFunds, 'Amount');
    if (get('wlt', body.CreditedWalletId).Currency !== body.DeclaredDebitedFunds.Currency) {
      throw wrong('Currency');
    }
    return add('payin', {
      ...body,
      Status: 'CREATED',
      CreditedFunds: { Currency: 'XXX', Amount: 0 },
      WireReference: `MGP${objects.size}`,
      BankAccount: { OwnerName: 'MANGOPAY SA', IBAN: 'LU280019400644750000', BIC: 'MAGYLUL1' },
    });
  }

  /** Records a transaction out of a wallet, and moves its money unless it fails. */
  function debit(kind, event, body, obstacle) {
    const { DebitedFunds, Fees } = body;
    const { Currency, Amount } = DebitedFunds;
    const from = get('wlt', body.DebitedWalletId);
    const to = body.CreditedWalletId && get('wlt', body.CreditedWalletId);
    if ([from, to ?? from, Fees].some((one) => one.Currency !== Currency)) throw wrong('Currency');

    const CreditedFunds = { Currency, Amount: Amount - Fees.Amount };
    const made = change(add(kind, { ...body, CreditedFunds }), 'CREATED', `${event}_CREATED`);
    const ResultCode = obstacle ?? (from.Balance.Amount < Amount ? '001001' : undefined);
    if (ResultCode) return change(made, 'FAILED', `${event}_FAILED`, { ResultCode });

    from.Balance.Amount -= Amount;
    fees[Currency] += Fees.Amount;
    if (!to) return made;
    to.Balance.Amount += CreditedFunds.Amount;
    return change(made, 'SUCCEEDED', `${event}_SUCCEEDED`, { ResultCode: '000000' });
  }

  const ownerOf = (walletId) => get('user', get('wlt', walletId).Owners[0]);

  function createTransfer(body) {
    const receiver = ownerOf(body.CreditedWalletId);
    if (ownerOf(body.DebitedWalletId).Id !== body.AuthorId) throw wrong('AuthorId');
    if (receiver.UserCategory !== 'OWNER') throw wrong('CreditedWalletId');
    return debit('xfer', 'TRANSFER_NORMAL', body, blocked.has(receiver.Id) ? '002999' : undefined);
  }

  const refundsOf = (id) => all('refund').filter((one) => one.InitialTransactionId === id);

  function refundTransfer(body, id) {
    const { AuthorId, Status, CreditedFunds, Fees, DebitedWalletId, CreditedWalletId } = get(
      'xfer',
      id,
    );
    if (body.AuthorId !== AuthorId || Status !== 'SUCCEEDED') throw wrong('AuthorId');
    const refund = {
      ...body,
      InitialTransactionId: id,
      DebitedWalletId: CreditedWalletId,
      CreditedWalletId: DebitedWalletId,
      DebitedFunds: CreditedFunds,
      Fees: { ...Fees, Amount: -Fees.Amount },
    };
    const isRefunded = refundsOf(id).some((one) => one.Status === 'SUCCEEDED');
    return debit('refund', 'TRANSFER_REFUND', refund, isRefunded ? '001401' : undefined);
  }

  function createPayout(body) {
    const { Id, KYCLevel } = ownerOf(body.DebitedWalletId);
    const { Status, UserId, Currency } = get('rec', body.RecipientId);
    if (body.AuthorId !== Id || UserId !== Id) throw wrong('AuthorId');
    if (Status !== 'ACTIVE' || Currency !== body.DebitedFunds.Currency) throw wrong('RecipientId');
    return debit('po', 'PAYOUT_NORMAL', body, KYCLevel === 'REGULAR' ? undefined : '002998');
  }

  function createHook(body) {
    if (all('hook').some(({ EventType }) => EventType === body.EventType)) throw wrong('EventType');
    return add('hook', { ...body, Status: 'ENABLED', Validity: 'VALID' });
  }

  function listEvents({ EventType, AfterDate }) {
    if (AfterDate < now() - 45 * 24 * 3600) throw wrong('AfterDate');
    return events.filter((event) => event.EventType === EventType && event.Date > AfterDate);
  }

  function createVerification(body, UserId) {
    need(body, 'ReturnUrl');
    enrolledOwner(UserId);
    const session = add('idv', { ...body, UserId, Status: 'PENDING', Checks: [] });
    return Object.assign(session, { HostedUrl: `https://idv.mangopay.test/${session.Id}` });
  }

  const routes = {
    'POST /sca/users/(natural|legal)': createUser,
    'PUT /sca/users/(natural|legal)/:id': updateUser,
    'GET /sca/users/:id': (_, id) => get('user', id),
    'POST /sca/users/:id/enrollment': (_, id) => enrol(get('user', id)),
    'GET /users': () => all('user'),
    'POST /users/:id/identity-verifications': createVerification,
    'GET /identity-verifications/:id': (_, id) => get('idv', id),
    'POST /users/:id/recipients': createRecipient,
    'GET /recipients/:id': (_, id) => get('rec', id),
    'PUT /recipients/:id': (_, id) => deactivate(id),
    'POST /wallets': (body) =>
      add('wlt', { ...body, Balance: { Currency: body.Currency, Amount: 0 } }),
    'GET /wallets/:id': (_, id) => readable(ownerOf(id).Id, get('wlt', id)),
    'GET /users/:id/wallets': (_, id) =>
      readable(
        id,
        all('wlt').filter(({ Owners }) => Owners[0] === id),
      ),
    'GET /wallets/:id/transactions': ({ AfterDate = 0 }, id) =>
      readable(
        ownerOf(id).Id,
        [...objects.values()].filter(
          (one) =>
            [one.DebitedWalletId, one.CreditedWalletId].includes(id) &&
            one.CreationDate > AfterDate,
        ),
      ),
    'POST /payins/bankwire/direct': createPayIn,
    'GET /payins/:id': (_, id) => get('payin', id),
    'POST /transfers': createTransfer,
    'GET /transfers/:id': (_, id) => get('xfer', id),
    'POST /transfers/:id/refunds': refundTransfer,
    'GET /transfers/:id/refunds': (_, id) => refundsOf(id),
    'GET /refunds/:id': (_, id) => get('refund', id),
    'POST /payouts/bankwire': createPayout,
    'GET /payouts/:id': (_, id) => get('po', id),
    'POST /hooks': createHook,
    'GET /hooks': () => all('hook'),
    'PUT /hooks/:id': (body, id) => Object.assign(get('hook', id), body, { Validity: 'VALID' }),
    'GET /events': listEvents,
  };

  function perform(method, path, body, query) {
    for (const [route, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${route.replace(':id', '([^/]+)')}$`).exec(`${method} ${path}`);
      if (match) return handle(body || query, ...match.slice(1));
    }
    throw new Problem(404, 'ressource_not_found');
  }

  const credit = (walletId, { Amount }) => (get('wlt', walletId).Balance.Amount += Amount);
  const payInOf = (reference) => all('payin').find((one) => one.WireReference === reference);
  const payoutOf = (reference) => all('po').find((one) => one.BankWireRef === reference);

  // What people and banks do at Mangopay, outside its API.
  const outside = {
    authenticate: (url) => pages.get(new URL(url).searchParams.get('token'))(),
    verify(url, Status = 'VALIDATED', Checks = []) {
      const event = { VALIDATED: 'VALIDATED', REFUSED: 'FAILED', REVIEW: 'INCONCLUSIVE' }[Status];
      const session = get('idv', new URL(url).pathname.slice(1));
      change(session, Status, `IDENTITY_VERIFICATION_${event}`, { Checks });
      if (Status === 'VALIDATED') setLevel(get('user', session.UserId), 'REGULAR');
    },
    downgrade: (user) => setLevel(user, 'LIGHT'),
    deactivate,
    receiveWire(reference, Amount = payInOf(reference).DeclaredDebitedFunds.Amount) {
      const payIn = payInOf(reference);
      const CreditedFunds = { ...payIn.DeclaredDebitedFunds, Amount };
      credit(payIn.CreditedWalletId, CreditedFunds);
      change(payIn, 'SUCCEEDED', 'PAYIN_NORMAL_SUCCEEDED', { CreditedFunds });
    },
    expireWire: (reference) => change(payInOf(reference), 'FAILED', 'PAYIN_NORMAL_FAILED'),
    sendPayout: (reference) => change(payoutOf(reference), 'SUCCEEDED', 'PAYOUT_NORMAL_SUCCEEDED'),
    failPayout(reference, ResultMessage) {
      const payout = payoutOf(reference);
      credit(payout.DebitedWalletId, payout.DebitedFunds);
      change(payout, 'FAILED', 'PAYOUT_NORMAL_FAILED', { ResultMessage });
    },
    returnPayout(reference, RefundReasonMessage) {
      const { Id, DebitedWalletId, CreditedFunds } = payoutOf(reference);
      credit(DebitedWalletId, CreditedFunds);
      const refund = {
        InitialTransactionId: Id,
        CreditedFunds,
        RefundReason: { RefundReasonMessage },
      };
      change(add('refund', refund), 'SUCCEEDED', 'PAYOUT_REFUND_SUCCEEDED');
    },
  };

  return { perform, all, events, fees, blocked, ...outside };
}
