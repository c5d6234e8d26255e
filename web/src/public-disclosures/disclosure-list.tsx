import { useLingui } from '@lingui/react/macro';
import { disclosurePaths } from '@parley/schema';
import { Badge, Inline, LinkCard, SeverityBadge, Stack, Text } from '@parley/ui-kit';
import { ListPager } from '../lists/list-pager';
import { useList } from '../lists/use-list';
import { formatDay } from '../locales/format-day';
import type { DisclosureListFragment } from './disclosure-list.gen';
import { outcomeLooks } from './wording';

interface Props {
  page: DisclosureListFragment;
  /** What tells the rows apart, which is not whose list it is. */
  names: 'program' | 'researchers';
}

export function DisclosureList({ page, names }: Props) {
  const { t } = useLingui();
  const list = useList();

  return (
    <Stack gap={3}>
      {page.nodes.map(({ id, publishedAt, content }) => {
        const { cvss, cveId, summary } = content;
        const outcome = outcomeLooks[content.outcome];
        const researchers = content.credits.map(({ name }) => name).join(', ') || t`Anonymous`;
        const whose = names === 'program' ? content.programName : researchers;
        return (
          <LinkCard
            key={id}
            href={disclosurePaths.page(id)}
            title={content.title}
            subtitle={`${whose} · ${formatDay(publishedAt)}`}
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
      })}
      <ListPager list={list} page={page} />
    </Stack>
  );
}
