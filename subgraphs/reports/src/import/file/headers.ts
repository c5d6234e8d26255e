import { importFields, type ImportField, type ImportOptions } from '@parley/schema';
import { byName, plain, Unreadable } from './sheet';

/** The usual headers of each field. Where a file has several, the earliest here wins. */
const fieldsByHeader = byName(importFields, {
  TITLE:
    'title, report title, vulnerability title, caption, summary, subject, finding, name, titre, résumé',
  DESCRIPTION: 'description, vulnerability information, details, abstract, body, content, détails',
  PROOF_OF_CONCEPT:
    'proof of concept, poc, steps to reproduce, reproduction, steps, preuve de concept',
  REMEDIATION: 'remediation, remediation advice, recommendation, mitigation, solution, correction',
  TARGET:
    'target, bug url, url, endpoint, asset, asset identifier, structured scope, scope, target name, cible, périmètre',
  AUTHOR:
    'author, reporter, reporter username, researcher, hacker, hunter, username, submitted by, reported by, auteur, chercheur',
  STATE: 'substate, status, state, workflow state, statut, état',
  VERDICT: 'acceptance, verdict, resolution, close reason',
  SEVERITY: 'severity, severity rating, criticality, risk, priority, sévérité, criticité, gravité',
  SCORE: 'score, cvss score, severity score, base score, cvss',
  CVSS_VECTOR: 'cvss vector, cvss vector string, cvss string, vector, vecteur cvss, vecteur',
  CWE: 'cwe, cwe id, weakness, faiblesse',
  VULNERABILITY_TYPE: 'vulnerability type, owasp',
  SUBMITTED_AT:
    'submitted at, reported at, created at, submitted, submitted on, submitted date, reported date, created date, submission date, date submitted, reported, reported on, date reported, report date, created, created on, creation date, date created, opened, date, date de soumission, date de création',
  REVIEWED_AT: 'reviewed at, triaged at, accepted at, reviewed, triaged, triage date',
  CLOSED_AT:
    'closed at, resolved at, closed, closed on, closed date, date closed, resolved, resolution date, date de clôture',
  UPDATED_AT: 'updated at, last activity at, latest activity at, updated, last updated, modified',
  ID: 'id, report id, submission id, issue id, reference number, uuid, identifiant',
  NUMBER: 'number, report number, issue key, key, reference, ref, numéro',
  DUPLICATE_OF: 'duplicate of, original report id, doublon de',
  ALIAS: 'alias',
});

export const isKnownHeader = (cell: string) => fieldsByHeader.has(plain(cell));

export type Mapping = Map<ImportField, string>;

/** The column of each field: the one that was chosen, or else the one whose header is known. */
export function mapColumns(columns: string[], chosen: ImportOptions['columns']): Mapping {
  const mapping: Mapping = new Map();
  for (const { field, column } of chosen ?? []) {
    if (column) mapping.set(field, findColumn(columns, column));
  }

  const taken = new Set(mapping.values());
  const decided = new Set(chosen?.map(({ field }) => field));
  for (const [header, field] of fieldsByHeader) {
    const column = columns.find((name) => plain(name) === header && !taken.has(name));
    if (column && !decided.has(field) && !mapping.has(field)) mapping.set(field, column);
  }
  return mapping;
}

function findColumn(columns: string[], column: string) {
  const found =
    columns.find((name) => name === column) ??
    columns.find((name) => plain(name) === plain(column));
  if (!found) throw new Unreadable({ code: 'UNKNOWN_COLUMN', column });
  return found;
}
