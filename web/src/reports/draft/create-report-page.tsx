import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page, Split } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { ForbiddenPage } from '../../errors/error-pages';
import { paths } from '../../paths';
import { TermsCard } from '../../program-entry/terms-card';
import { ProgramTerms } from '../../programs/program-terms';
import { scopeOf } from '../../programs/scope-of';
import { whyClosed } from '../../programs/why-closed';
import { useViewer } from '../../session/viewer';
import { CreateReportPageDocument } from './create-report-page.gen';
import { ReportForm } from './report-form';

const blank = { title: '', scopeUrl: '', abstract: '', poc: '', remediation: '', cvssVector: '' };

export function CreateReportPage({ programId }: { programId: string }) {
  const { t } = useLingui();
  const { kind } = useViewer();
  const result = useQuery(CreateReportPageDocument, { variables: { programId } });

  return (
    <Loaded result={result} value={result.data?.program} skeleton="document">
      {(program) =>
        program.viewerActions.some((action) => action === 'REPORT' || action === 'ACCEPT_TERMS') ? (
          <Page
            title={t`Report a vulnerability`}
            breadcrumbs={[
              { label: t`Programs`, href: paths.programs },
              { label: program.name, href: paths.program(programId) },
            ]}
            summary={t`The team sees nothing until you submit.`}
          >
            <Split aside={<ProgramTerms program={program} />}>
              <TermsCard program={program} onChanged={result.refetch} />
              <ReportForm
                onTermsDue={result.refetch}
                origin={{ programId }}
                values={blank}
                scope={scopeOf(program.content)}
              />
            </Split>
          </Page>
        ) : (
          <ForbiddenPage reason={kind === 'RESEARCHER' ? whyClosed(program.state) : undefined} />
        )
      }
    </Loaded>
  );
}
