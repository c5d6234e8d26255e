import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { disclosurePaths } from '@parley/schema';
import { Badge, Inline, LinkCard, SeverityBadge, Stack, Text } from '@parley/ui-kit';
import { ListPager, type Connection } from '../lists/list-pager';
import { useList } from '../lists/use-list';
import { formatDay } from '../locales/format-day';
import {
  DisclosureItem_DisclosureFragmentDoc,
  type DisclosureItem_DisclosureFragment,
} from './disclosure-list.gen';
import { outcomeLooks } from './wording';

export interface Disclosures extends Connection {
  nodes: ({ id: string } & FragmentType<DisclosureItem_DisclosureFragment>)[];
}

/** A program's list names the researchers, and a researcher's the programs. */
type Names = 'program' | 'researchers';

export function DisclosureList({ page, names }: { page: Disclosures; names: Names }) {
  const list = useList();
  return (
    <Stack gap={3}>
      {page.nodes.map((disclosure) => (
        <DisclosureItem key={disclosure.id} disclosure={disclosure} names={names} />
      ))}
      <ListPager list={list} page={page} />
    </Stack>
  );
}

interface ItemProps {
  disclosure: FragmentType<DisclosureItem_DisclosureFragment>;
  names: Names;
}

function DisclosureItem({ disclosure, names }: ItemProps) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: DisclosureItem_DisclosureFragmentDoc,
    from: disclosure,
  });
  const { title, summary, programName, credits, cvss, cveId } = data.content;
  const outcome = outcomeLooks[data.content.outcome];
  const researchers = credits.map(({ name }) => name).join(', ') || t`Anonymous`;

  return (
    <LinkCard
      href={disclosurePaths.page(data.id)}
      title={title}
      subtitle={`${names === 'program' ? programName : researchers} · ${formatDay(data.publishedAt)}`}
    >
      {summary && <Text as="p">{summary}</Text>}
      <Inline>
        {cvss && <SeverityBadge severity={cvss.severity} score={cvss.score} />}
        <Badge variant="dot" tone={outcome.tone}>
          {t(outcome.label)}
        </Badge>
        {cveId && <Badge>{cveId}</Badge>}
      </Inline>
    </LinkCard>
  );
}
