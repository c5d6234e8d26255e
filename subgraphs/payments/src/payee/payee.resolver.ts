import {
  Allow,
  limitRepeats,
  ofKind,
  selfOrAdmin,
  viewerId,
  withParent,
  type Context,
} from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { Billing, PostalAddress } from '../billing/billing.type';
import { User } from '../entities';
import { providerOf } from '../provider/provider-of';
import {
  acceptPaymentTerms,
  setIdentity,
  setPersonalAddress,
  setResearcherBilling,
} from './edit-payee';
import { hasAcceptedTerms, loadPayee, loadPayeeFacts, supplierOf } from './payee';
import type { PayeeRow } from './payee.table';
import { PaymentIdentity, PaymentProfile } from './payee.type';

/** No API key changes whom Parley pays. */
export const researcherInPerson = ofKind('RESEARCHER', 'SESSION_ONLY');

const Change = (description: string) => Mutation(() => PaymentProfile, { description });

@Resolver(() => User)
export class UserPayeeResolver {
  @FieldResolver(() => PaymentProfile, {
    nullable: true,
    description: "A researcher's payment details, for them and for the admins.",
  })
  @Allow(selfOrAdmin('USER_INFO'))
  async paymentProfile(@Ctx() ctx: Context, @Root() { id }: User) {
    return (await loadPayeeFacts(ctx, id)) && loadPayee(ctx, id);
  }
}

@Resolver(() => PaymentProfile)
export class PayeeResolver {
  @FieldResolver(() => Boolean, {
    description:
      'Whether they can prove their identity and add bank accounts: once shortlisted for the Strike Force, or once money is due.',
  })
  @Allow(withParent)
  async isKycActive(@Ctx() ctx: Context, @Root() { id }: PayeeRow) {
    return (await loadPayeeFacts(ctx, id))?.isKycActive ?? false;
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether it has the identity and billing details that reporting for money needs.',
  })
  @Allow(withParent)
  hasPaymentInformation(@Root() payee: PayeeRow) {
    return supplierOf(payee) !== null;
  }

  @FieldResolver(() => Boolean, {
    description:
      "Whether they have agreed to self-billing, and to Parley's and the provider's terms.",
  })
  @Allow(withParent)
  hasAcceptedTerms(@Ctx() ctx: Context, @Root() payee: PayeeRow) {
    return hasAcceptedTerms(ctx, payee);
  }

  @Change("Sets the viewer's identity. After a change it must be verified again.")
  @Allow(researcherInPerson)
  paymentIdentitySet(
    @Ctx() ctx: Context,
    @Arg('input', () => PaymentIdentity, { description: 'The identity.' }) input: PaymentIdentity,
  ) {
    return setIdentity(ctx, input);
  }

  @Change('Sets where the viewer lives.')
  @Allow(researcherInPerson)
  paymentAddressSet(
    @Ctx() ctx: Context,
    @Arg('input', () => PostalAddress, { description: 'The address.' }) input: PostalAddress,
  ) {
    return setPersonalAddress(ctx, input);
  }

  @Change("Sets the viewer's billing details.")
  @Allow(researcherInPerson)
  paymentBillingSet(
    @Ctx() ctx: Context,
    @Arg('input', () => Billing, { description: 'The details.' }) input: Billing,
  ) {
    return setResearcherBilling(ctx, input);
  }

  @Change(
    "Agrees that Parley issues invoices in the viewer's name. Accept the current documents with `termsAccept` first.",
  )
  @Allow(researcherInPerson)
  paymentTermsAccept(@Ctx() ctx: Context) {
    return acceptPaymentTerms(ctx);
  }

  @Change("Reads back what the viewer has done on the payment provider's pages.")
  @Allow(researcherInPerson)
  async paymentProfileRefresh(@Ctx() ctx: Context) {
    await limitRepeats(ctx, 'provider-step');
    await providerOf(ctx).catchUp(ctx, viewerId(ctx));
    return loadPayee(ctx, viewerId(ctx));
  }
}
