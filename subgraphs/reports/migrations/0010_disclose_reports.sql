CREATE TABLE "reports"."disclosure_versions" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"number" integer NOT NULL,
	"disclosure_id" text NOT NULL,
	"program_id" text NOT NULL,
	"status" text NOT NULL,
	"side" text NOT NULL,
	"proposer_id" text NOT NULL,
	"proposed_at" timestamp (3) with time zone NOT NULL,
	"content" jsonb NOT NULL,
	"credit" text NOT NULL,
	"credit_name" text,
	"credited_author_id" text,
	"credits_collaborators" boolean NOT NULL,
	"publish_on" date,
	"public_from" timestamp (3) with time zone,
	"is_announced" boolean DEFAULT false NOT NULL,
	"reason" text,
	CONSTRAINT "disclosure_versions_reportId_number_unique" UNIQUE("report_id","number")
);
--> statement-breakpoint
ALTER TABLE "reports"."collaborators" ADD COLUMN "wants_credit" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."disclosure_versions" ADD CONSTRAINT "disclosure_versions_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "disclosure_versions_disclosure_id_index" ON "reports"."disclosure_versions" USING btree ("disclosure_id");--> statement-breakpoint
CREATE INDEX "disclosure_versions_program_id_public_from_index" ON "reports"."disclosure_versions" USING btree ("program_id","public_from") WHERE "reports"."disclosure_versions"."public_from" is not null;--> statement-breakpoint
CREATE INDEX "disclosure_versions_credited_author_id_index" ON "reports"."disclosure_versions" USING btree ("credited_author_id");--> statement-breakpoint
CREATE INDEX "disclosure_versions_public_from_index" ON "reports"."disclosure_versions" USING btree ("public_from") WHERE status = 'AGREED' and not is_announced;