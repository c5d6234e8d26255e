import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { RatingSkill } from '../../api/schema.gen';

export const skillNames: Record<RatingSkill, MessageDescriptor> = {
  REACTIVITY: msg`Reactivity`,
  EXPERTISE: msg`Expertise`,
  COURTESY: msg`Courtesy`,
  GENEROSITY: msg`Generosity`,
  TEACHING: msg`Teaching`,
  CREATIVITY: msg`Creativity`,
  PROFESSIONALISM: msg`Professionalism`,
};
