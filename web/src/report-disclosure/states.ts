import { i18n, type MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Tone } from '@parley/ui-kit';
import type { DisclosureState } from '../api/schema.gen';

export const stateLooks: Record<DisclosureState, { label: MessageDescriptor; tone: Tone }> = {
  PROPOSED: { label: msg`Awaiting an answer`, tone: 'caution' },
  SCHEDULED: { label: msg({ message: 'Scheduled', context: 'disclosure' }), tone: 'info' },
  PUBLIC: { label: msg({ message: 'Public', context: 'disclosure' }), tone: 'success' },
  REPLACED: { label: msg`Formerly public`, tone: 'neutral' },
  SUPERSEDED: { label: msg({ message: 'Superseded', context: 'disclosure' }), tone: 'neutral' },
  DECLINED: { label: msg({ message: 'Declined', context: 'disclosure' }), tone: 'danger' },
  WITHDRAWN: { label: msg`Called off`, tone: 'neutral' },
  LAPSED: { label: msg({ message: 'Lapsed', context: 'disclosure' }), tone: 'neutral' },
  TAKEN_DOWN: { label: msg`Taken down`, tone: 'warning' },
};

/** A publication date is the same day for both sides, wherever they are. */
export const formatPublicationDay = (day: string) =>
  new Date(day).toLocaleDateString(i18n.locale, { dateStyle: 'long', timeZone: 'UTC' });
