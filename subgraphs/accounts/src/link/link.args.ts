import { Arg } from 'type-graphql';

export const TokenArg = () =>
  Arg('token', () => String, { description: 'The last part of the mailed link.' });

export const EmailArg = () =>
  Arg('email', () => String, { description: 'The address to mail the link to.' });

export const LocaleArg = () =>
  Arg('locale', () => String, {
    nullable: true,
    description: 'The language of the mail: `en-GB`, by default, or `fr-FR`.',
  });
