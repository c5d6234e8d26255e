import { parseCvssVector } from '@parley/schema';
import { z } from 'zod';
import { scoreCvss } from '../../cvss/score-cvss';
import type { Text } from './decode';
import { entriesOf } from './json-reports';
import { Unreadable, type Sheet } from './sheet';

/** Whatever is not text or a number is as good as absent. */
const values = z.record(z.string(), z.union([z.string(), z.number().transform(String)]).catch(''));
type Values = Partial<z.infer<typeof values>>;

const resource = z.object({ attributes: values });
const one = z.object({ data: resource }).optional().catch(undefined);
const many = z
  .object({ data: z.array(resource) })
  .optional()
  .catch(undefined);

const reportSchema = z.object({
  id: z.union([z.string(), z.number().transform(String)]),
  type: z.literal('report').optional(),
  attributes: values,
  relationships: z
    .object({
      reporter: one,
      assignee: one,
      severity: one,
      weakness: one,
      structured_scope: one,
      bounties: many,
    })
    .default({}),
});

const baseMetrics = {
  AV: 'attack_vector',
  AC: 'attack_complexity',
  PR: 'privileges_required',
  UI: 'user_interaction',
  S: 'scope',
  C: 'confidentiality',
  I: 'integrity',
  A: 'availability',
};
const assetMetrics = {
  CR: 'confidentiality_requirement',
  IR: 'integrity_requirement',
  AR: 'availability_requirement',
};

/** HackerOne spells out each value, whose initial is the standard's letter. */
const metricsIn = (given: Values, names: Record<string, string>) =>
  Object.entries(names).map(([metric, name]) => `/${metric}:${given[name]?.[0]?.toUpperCase()}`);

/** Its score may include the asset's requirements, so the vector is the one that gives that score. */
function vectorOf(severity: Values, asset: Values) {
  if (severity.cvss_vector_string) return severity.cvss_vector_string;
  const base = metricsIn(severity, baseMetrics).join('');
  const vectors = [base, base + metricsIn(asset, assetMetrics).join('')]
    .flatMap((metrics) => [`CVSS:3.1${metrics}`, `CVSS:3.0${metrics}`])
    .filter((vector) => 'metrics' in parseCvssVector(vector));
  return vectors.find((vector) => scoreCvss(vector).score === Number(severity.score)) ?? vectors[0];
}

function cellsOf({ id, attributes, relationships }: z.infer<typeof reportSchema>) {
  const related = (name: Exclude<keyof typeof relationships, 'bounties'>): Values =>
    relationships[name]?.data.attributes ?? {};
  const [assignee, severity, weakness] = [
    related('assignee'),
    related('severity'),
    related('weakness'),
  ];
  const asset = related('structured_scope');
  const given: Values = attributes;
  const bounties = (relationships.bounties?.data ?? []).map(
    ({ attributes: paid }: { attributes: Values }) => {
      const bonus = Number(paid.bonus_amount) > 0 ? `+ ${paid.bonus_amount}` : '';
      return [paid.amount, bonus, paid.awarded_currency].filter(Boolean).join(' ');
    },
  );
  return {
    id,
    title: given.title,
    state: given.state,
    vulnerability_information: given.vulnerability_information,
    created_at: given.submitted_at || given.created_at,
    triaged_at: given.triaged_at,
    closed_at: given.closed_at,
    last_activity_at: given.last_activity_at,
    disclosed_at: given.disclosed_at,
    original_report_id: given.original_report_id,
    reporter: related('reporter').username,
    assignee: assignee.username ?? assignee.name,
    severity_rating: severity.rating,
    severity_score: severity.score,
    cvss_vector: vectorOf(severity, asset),
    weakness: weakness.external_id?.startsWith('cwe-') ? weakness.external_id : weakness.name,
    asset_identifier: asset.asset_identifier,
    bounties: bounties.join(', '),
  };
}

const columns = Object.keys(cellsOf(reportSchema.parse({ id: '', attributes: {} })));

export function hackerOneSheet(text: Text): Sheet {
  async function* rows() {
    let row = 0;
    for await (const entry of entriesOf(text)) {
      row += 1;
      const { data: report } = reportSchema.safeParse(entry);
      if (!report) throw new Unreadable({ code: 'NOT_A_REPORT', row });
      yield { row, cells: Object.values(cellsOf(report)).map((cell) => cell ?? '') };
    }
  }
  return { format: 'HACKERONE', encoding: text.encoding, columns, rows };
}
