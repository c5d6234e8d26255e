import { i18n, type MessageDescriptor } from '@lingui/core';
import { refusalMessages } from '../refusals/refusal-messages';
import { basicMessages } from './basic-messages';
import { failureOf, type FailureCode } from './failure';

const messages: Record<FailureCode, MessageDescriptor> = { ...basicMessages, ...refusalMessages };

export function describeCode(code: FailureCode): string {
  return i18n._(Object.hasOwn(messages, code) ? messages[code] : messages.INTERNAL_SERVER_ERROR);
}

export function describeFailure(error: unknown): string {
  return describeCode(failureOf(error).code);
}
