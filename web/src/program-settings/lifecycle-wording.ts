import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

type Wording = Record<'verb' | 'title' | 'consequence' | 'done', MessageDescriptor>;

export const wording = {
  START: {
    verb: msg`Start`,
    title: msg`Start the program`,
    consequence: msg`It goes online, and the researchers whom you have invited are told.`,
    done: msg`The program is online.`,
  },
  PAUSE: {
    verb: msg`Pause`,
    title: msg`Pause the program`,
    consequence: msg`Researchers are told, and cannot report until you resume. Its reports and payments go on.`,
    done: msg`The program is paused.`,
  },
  RESUME: {
    verb: msg`Resume`,
    title: msg`Resume the program`,
    consequence: msg`It goes online again, and its researchers are told.`,
    done: msg`The program is online.`,
  },
  DUPLICATE: {
    verb: msg({ message: 'Duplicate', context: 'verb' }),
    title: msg`Duplicate the program`,
    consequence: msg`You get a draft with the same content, on the same asset, without its researchers or reports.`,
    done: msg`The copy is created.`,
  },
  ARCHIVE: {
    verb: msg`Archive`,
    title: msg`Archive the program`,
    consequence: msg`It ends for good, and cannot be reopened. Its reports stay readable.`,
    done: msg`The program is archived.`,
  },
  DELETE: {
    verb: msg`Delete`,
    title: msg`Delete the program`,
    consequence: msg`It is deleted for good. Its reports, kudos and invoices stay.`,
    done: msg`The program is deleted.`,
  },
} satisfies Record<string, Wording>;

export type LifecycleAction = keyof typeof wording;
