import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import {
  ProgramTerms_ProgramFragmentDoc,
  type ProgramTerms_ProgramFragment,
} from './program-terms.gen';
import { RewardCard } from './reward-card';
import { ScopeCard } from './scope-card';

/** The scope and the reward table, which a researcher needs while writing. */
export function ProgramTerms({ program }: { program: FragmentType<ProgramTerms_ProgramFragment> }) {
  const { content } = useSuspenseFragment({
    fragment: ProgramTerms_ProgramFragmentDoc,
    fragmentName: 'ProgramTerms_program',
    from: program,
  }).data;

  return (
    content && (
      <>
        <ScopeCard content={content} />
        {content.rewards && <RewardCard rewards={content.rewards} />}
      </>
    )
  );
}
