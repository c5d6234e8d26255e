import {
  connectionOf,
  CurrencyField,
  DayField,
  enumType,
  IdField,
  IntField,
  Money,
  MoneyField,
  nullable,
  ObjectType,
  pageArgsOf,
  SortDirectionEnum,
  TextField,
  TimeField,
  type SortDirection,
} from '@parley/kit';
import {
  invoiceKinds,
  invoiceSortFields,
  invoiceStatuses,
  type Currency,
  type InvoiceKind,
  type InvoiceSortField,
  type InvoiceStatus,
  type PaymentKind,
  type VatTreatment,
} from '@parley/schema';
import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { Billing } from '../billing/billing.type';
import { Organization } from '../entities';
import { PaymentKindEnum, VatTreatmentField } from '../payment/payment.type';

const KindEnum = enumType(
  'InvoiceKind',
  invoiceKinds,
  "The platform's for its fees, or a researcher's that the platform issues in their name.",
);

export const InvoiceStatusEnum = enumType(
  'InvoiceStatus',
  invoiceStatuses,
  'For a researcher, whether it has been paid out. For an organization it is always `PAID`, from the wallet.',
);

export const InvoiceActionEnum = enumType(
  'InvoiceAction',
  ['PAY_OUT'],
  "`PAY_OUT` is `invoicePay`, which the researcher's `payoutObstacle` can still refuse.",
);

@ObjectType('Period', "A month in the platform's time zone.")
export class Period {
  @TextField('As YYYY-MM.') code!: string;
  @DayField('Its first day.') start!: string;
  @DayField('Its last day.') end!: string;
}

@ObjectType('InvoiceLine', 'One payment on an invoice.')
export class InvoiceLine {
  @Field(() => PaymentKindEnum, { description: 'What it was for.' }) kind!: PaymentKind;
  @IntField("The report's number. Null for a mission.", nullable) reportNumber!: number | null;
  @TextField('As it was when the invoice was issued.') programName!: string;
  @DayField('The day of the payment.') date!: string;
  @MoneyField('Before VAT.') amount!: Money;
  @MoneyField('The VAT on it.') vat!: Money;
  @IntField('In basis points: 2000 is 20%.') vatRate!: number;
  @VatTreatmentField('Why its rate of VAT applies.') vatTreatment!: VatTreatment;
}

export const InvoiceLineConnection = connectionOf('InvoiceLine', InvoiceLine);

@ObjectType(
  'Invoice',
  "A month's invoice, or a credit note with negative amounts. It never changes.",
)
export class Invoice {
  @IdField() id!: string;
  @Field(() => KindEnum, { description: 'Whose it is.' }) kind!: InvoiceKind;
  @TextField("Its number in its issuer's series, which has no gap.") reference!: string;
  @CurrencyField('The currency of all its amounts.') currency!: Currency;
  @Field(() => Billing, { description: 'The supplier.' }) from!: Billing;
  @Field(() => Billing, { description: 'The customer.' }) to!: Billing;
  @TextField('Why a credit note was issued.', nullable) reason!: string | null;
  @TimeField('When it was issued.') createdAt!: Date;
  @DayField("The day of its issue, in the platform's time zone.") issuedOn!: string;
}

export const InvoiceConnection = connectionOf('Invoice', Invoice);

const SortFieldEnum = enumType(
  'InvoiceSortField',
  invoiceSortFields,
  'What to sort invoices by. Currencies are not converted.',
);

@InputType('InvoiceSort', { description: 'The order of invoices. Ties go by id.' })
class InvoiceSort {
  @Field(() => SortFieldEnum, { description: 'What to sort invoices by.' })
  field!: InvoiceSortField;

  @Field(() => SortDirectionEnum, { description: 'Which end comes first.' })
  direction!: SortDirection;
}

export const invoicesPerPage = 25;

@ArgsType()
export class InvoiceListArgs extends pageArgsOf(invoicesPerPage) {
  @Field(() => InvoiceSort, { nullable: true, description: 'Latest month first by default.' })
  sort?: InvoiceSort | null;

  @Field(() => ID, { nullable: true, description: "Only those issued in this researcher's name." })
  researcherId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only those made out to this organization.' })
  organizationId?: string | null;

  @Field(() => KindEnum, { nullable: true, description: 'Only those of this kind.' })
  kind?: InvoiceKind | null;

  @Field(() => InvoiceStatusEnum, { nullable: true, description: 'Only those with this status.' })
  status?: InvoiceStatus | null;

  @CurrencyField('Only those in this currency.', nullable) currency?: Currency | null;
  @TextField('Only those of this month, as YYYY-MM.', nullable) month?: string | null;
}

@ObjectType(
  'UpcomingInvoice',
  'What a researcher has earned from an organization in an open month.',
)
export class UpcomingInvoice {
  @Field(() => Organization, { nullable: true, description: 'Who paid.' })
  organization!: Organization;

  @Field(() => Period, { description: 'It is issued and payable once this is over.' })
  period!: Period;

  @MoneyField('So far, with VAT.') total!: Money;
}
