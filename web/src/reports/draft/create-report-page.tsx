import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page, Split } from '@parley/ui-kit';
import { Loaded } from '../../api/loaded';
import { ForbiddenPage } from '../../errors/error-pages';
import { paths } from '../../paths';
import { ProgramTerms } from '../../programs/program-terms';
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
        program.viewerActions.includes('REPORT') ? (
          <Page
            title={t`Report a vulnerability`}
            breadcrumbs={[
              { label: t`Programs`, href: paths.programs },
              { label: program.name, href: paths.program(programId) },
            ]}
            summary={t`The team sees nothing until you submit.`}
          >
            <Split aside={<ProgramTerms program={program} />}>
              <ReportForm origin={{ programId }} values={blank} />
            </Split>
          </Page>
        ) : (
          <ForbiddenPage reason={kind === 'RESEARCHER' ? whyClosed(program.state) : undefined} />
        )
      }
    </Loaded>
  );
}
