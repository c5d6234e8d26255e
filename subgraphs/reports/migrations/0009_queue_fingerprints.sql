-- Only the server can read a report's terms. It does so on first need, or within the hour.
INSERT INTO reports.fingerprints (report_id, organization_id, program_id, submitted_at, number)
SELECT id, organization_id, program_id, submitted_at, number
FROM reports.reports WHERE status <> 'DRAFT';
