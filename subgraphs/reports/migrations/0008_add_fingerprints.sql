CREATE TABLE "reports"."fingerprints" (
	"report_id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"program_id" text NOT NULL,
	"submitted_at" timestamp (3) with time zone NOT NULL,
	"number" integer NOT NULL,
	"terms" "bytea",
	"keys" integer[]
);
--> statement-breakpoint
ALTER TABLE "reports"."fingerprints" ADD CONSTRAINT "fingerprints_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "fingerprints_program_id_submitted_at_number_index" ON "reports"."fingerprints" USING btree ("program_id","submitted_at","number");--> statement-breakpoint
CREATE INDEX "fingerprints_keys_index" ON "reports"."fingerprints" USING gin ("keys") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "fingerprints_organization_id_submitted_at_index" ON "reports"."fingerprints" USING btree ("organization_id","submitted_at") WHERE "reports"."fingerprints"."terms" is null;