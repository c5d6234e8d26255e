import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { ChecklistTemplateDetails } from '@parley/schema';
import { Button, Link, Page, Table } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { ChecklistGate } from './checklist-gate';
import { TemplateDialog } from './template-dialog';
import { ChecklistTemplateCreateDocument, TemplatesPageDocument } from './templates.gen';

const blank = { title: '', description: '', outline: '' };

export function TemplatesPage() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const list = useList();
  const isAdmin = useViewer().kind === 'ADMIN';
  const [isCreating, setCreating] = useState(false);
  const result = useQuery(TemplatesPageDocument, { variables: { after: list.after } });
  const [create] = useMutation(ChecklistTemplateCreateDocument);

  async function save(input: ChecklistTemplateDetails) {
    const { data } = await create({ variables: { input } });
    await navigate({ href: paths.checklistTemplate(data.checklistTemplateCreate.id) });
  }

  return (
    <ChecklistGate>
      <Page
        title={t`Checklist templates`}
        summary={t`A pentest takes one of these as the list of tests to go through.`}
        action={
          isAdmin && (
            <Button
              variant="primary"
              icon="add"
              onPress={() => setCreating(true)}
            >{t`Create a template`}</Button>
          )
        }
      >
        <List list={list} result={result} value={result.data?.checklistTemplates} skeleton="table">
          {(rows) =>
            rows.length > 0 ? (
              <Table
                label={t`Checklist templates`}
                rows={rows}
                rowHref={({ id }) => paths.checklistTemplate(id)}
                columns={[
                  {
                    header: t`Title`,
                    cell: ({ id, title }) => (
                      <Link variant="quiet" href={paths.checklistTemplate(id)}>
                        {title}
                      </Link>
                    ),
                  },
                  {
                    header: t`Tasks`,
                    align: 'end',
                    isLabelledOnPhone: true,
                    cell: ({ taskCount }) => taskCount,
                  },
                ]}
              />
            ) : (
              <EmptyCard
                icon="check"
                title={t`No template yet`}
              >{t`The platform’s admins write them.`}</EmptyCard>
            )
          }
        </List>
        {isCreating && (
          <TemplateDialog
            title={t`Create a template`}
            values={blank}
            onSave={save}
            onClose={() => setCreating(false)}
          />
        )}
      </Page>
    </ChecklistGate>
  );
}
