import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page, Split } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { ForbiddenPage } from '../../errors/error-pages';
import { paths } from '../../paths';
import { TermsCard } from '../../program-entry/terms-card';
import { ProgramTerms } from '../../programs/program-terms';
import { scopeOf } from '../../programs/scope-of';
import { EditReportPageDocument } from './edit-report-page.gen';
import { ReportForm } from './report-form';

export function EditReportPage({ id }: { id: string }) {
  const { t } = useLingui();
  // A form reads its values once, so they must not come from a stale cache.
  const result = useQuery(EditReportPageDocument, {
    variables: { id },
    fetchPolicy: 'network-only',
  });

  return (
    <Loaded result={result} value={result.data?.report} skeleton="document">
      {({ title, scopeUrl, abstract, poc, remediation, cvss, program, viewerActions }) =>
        viewerActions.includes('EDIT') ? (
          <Page
            title={t`Edit draft`}
            breadcrumbs={[
              { label: t`Reports`, href: paths.reports },
              { label: title.trim() || t`Untitled report`, href: paths.report(id) },
            ]}
            summary={t`The team sees nothing until you submit.`}
          >
            <Split aside={program && <ProgramTerms program={program} />}>
              {program && <TermsCard program={program} onChanged={result.refetch} />}
              <ReportForm
                onTermsDue={result.refetch}
                origin={{ draftId: id }}
                scope={scopeOf(program?.content)}
                values={{
                  title,
                  scopeUrl,
                  abstract,
                  poc,
                  remediation,
                  cvssVector: cvss?.vector ?? '',
                }}
              />
            </Split>
          </Page>
        ) : (
          <ForbiddenPage
            reason={t`A report can be edited only by its author, and only until it is submitted.`}
          />
        )
      }
    </Loaded>
  );
}
