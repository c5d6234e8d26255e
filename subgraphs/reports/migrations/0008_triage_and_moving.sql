CREATE TABLE "reports"."clocks" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"program_id" text NOT NULL,
	"stage" text NOT NULL,
	"severity" text,
	"days" integer,
	"counts_business_days" boolean NOT NULL,
	"time_zone" text NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"paused_at" timestamp (3) with time zone,
	"paused_for" bigint NOT NULL,
	"counted_pause" bigint NOT NULL,
	"due_at" timestamp (3) with time zone,
	"last_reminder" text,
	"remind_at" timestamp (3) with time zone,
	"stopped_at" timestamp (3) with time zone,
	"is_done" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."response_targets" (
	"program_id" text PRIMARY KEY NOT NULL,
	"first_response_days" integer,
	"review_days" integer,
	"reward_days" integer,
	"critical_fix_days" integer,
	"high_fix_days" integer,
	"medium_fix_days" integer,
	"low_fix_days" integer,
	"counts_business_days" boolean NOT NULL,
	"time_zone" text NOT NULL
);
--> statement-breakpoint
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
	"credited_collaborator_ids" text[],
	"publish_on" date,
	"public_from" timestamp (3) with time zone,
	"is_announced" boolean DEFAULT false NOT NULL,
	"reason" text,
	CONSTRAINT "disclosure_versions_reportId_number_unique" UNIQUE("report_id","number")
);
--> statement-breakpoint
CREATE TABLE "reports"."imports" (
	"id" text PRIMARY KEY NOT NULL,
	"program_id" text NOT NULL,
	"organization_id" text NOT NULL,
	"creator_id" text,
	"file_name" text NOT NULL,
	"file_key" text,
	"status" text NOT NULL,
	"options" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"preview" jsonb,
	"rows_done" integer DEFAULT 0 NOT NULL,
	"imported_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."origins" (
	"report_id" text PRIMARY KEY NOT NULL,
	"import_id" text NOT NULL,
	"key" text NOT NULL,
	"literal_key" text NOT NULL,
	"source_id" text,
	"reference" text,
	"author_name" text,
	"duplicate_of" text,
	"other_values" jsonb NOT NULL,
	CONSTRAINT "origins_key_importId_unique" UNIQUE("key","import_id")
);
--> statement-breakpoint
CREATE TABLE "reports"."labels" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."report_labels" (
	"report_id" text NOT NULL,
	"label_id" text NOT NULL,
	CONSTRAINT "report_labels_report_id_label_id_pk" PRIMARY KEY("report_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "reports"."saved_replies" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"name" text NOT NULL,
	"body" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."saved_views" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"owner_id" text,
	"name" text NOT NULL,
	"query" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."bans" (
	"id" text PRIMARY KEY NOT NULL,
	"program_id" text NOT NULL,
	"user_id" text NOT NULL,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone,
	CONSTRAINT "bans_userId_programId_unique" UNIQUE("user_id","program_id")
);
--> statement-breakpoint
CREATE TABLE "reports"."intake_limits" (
	"program_id" text PRIMARY KEY NOT NULL,
	"open_reports" integer,
	"open_reports_without_valid" integer
);
--> statement-breakpoint
CREATE TABLE "reports"."receipt_keys" (
	"generation" integer PRIMARY KEY NOT NULL,
	"id" text NOT NULL,
	"public_key" text NOT NULL,
	"sealed_private_key" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "receipt_keys_id_unique" UNIQUE("id")
);
--> statement-breakpoint
CREATE TABLE "reports"."receipts" (
	"report_id" text PRIMARY KEY NOT NULL,
	"signed" text NOT NULL,
	"signed_as_original" text NOT NULL,
	"content" text NOT NULL
);
--> statement-breakpoint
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
ALTER TABLE "reports"."reports" ALTER COLUMN "author_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ALTER COLUMN "actor_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD COLUMN "sha256" text;--> statement-breakpoint
ALTER TABLE "reports"."collaborators" ADD COLUMN "wants_credit" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "import_id" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "first_response_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "information_requested_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "author_warned_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."clocks" ADD CONSTRAINT "clocks_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."disclosure_versions" ADD CONSTRAINT "disclosure_versions_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."origins" ADD CONSTRAINT "origins_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."origins" ADD CONSTRAINT "origins_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "reports"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."report_labels" ADD CONSTRAINT "report_labels_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."report_labels" ADD CONSTRAINT "report_labels_label_id_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "reports"."labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."receipts" ADD CONSTRAINT "receipts_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."fingerprints" ADD CONSTRAINT "fingerprints_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "clocks_report_id_index" ON "reports"."clocks" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "clocks_program_id_stopped_at_index" ON "reports"."clocks" USING btree ("program_id","stopped_at");--> statement-breakpoint
CREATE INDEX "clocks_open_index" ON "reports"."clocks" USING btree ("program_id","due_at") WHERE "reports"."clocks"."stopped_at" is null;--> statement-breakpoint
CREATE INDEX "clocks_remind_at_index" ON "reports"."clocks" USING btree ("remind_at") WHERE "reports"."clocks"."remind_at" is not null;--> statement-breakpoint
CREATE INDEX "disclosure_versions_disclosure_id_index" ON "reports"."disclosure_versions" USING btree ("disclosure_id");--> statement-breakpoint
CREATE INDEX "disclosure_versions_program_id_public_from_index" ON "reports"."disclosure_versions" USING btree ("program_id","public_from") WHERE "reports"."disclosure_versions"."public_from" is not null;--> statement-breakpoint
CREATE INDEX "disclosure_versions_credited_author_id_index" ON "reports"."disclosure_versions" USING btree ("credited_author_id");--> statement-breakpoint
CREATE INDEX "disclosure_versions_public_from_index" ON "reports"."disclosure_versions" USING btree ("public_from") WHERE status = 'AGREED' and not is_announced;--> statement-breakpoint
CREATE INDEX "imports_program_id_created_at_index" ON "reports"."imports" USING btree ("program_id","created_at");--> statement-breakpoint
CREATE INDEX "imports_status_index" ON "reports"."imports" USING btree ("status");--> statement-breakpoint
CREATE INDEX "origins_literal_key_index" ON "reports"."origins" USING btree ("literal_key");--> statement-breakpoint
CREATE INDEX "origins_reference_import_id_index" ON "reports"."origins" USING btree ("reference","import_id");--> statement-breakpoint
CREATE INDEX "origins_source_id_import_id_index" ON "reports"."origins" USING btree ("source_id","import_id");--> statement-breakpoint
CREATE INDEX "labels_organization_id_index" ON "reports"."labels" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "report_labels_label_id_index" ON "reports"."report_labels" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "saved_replies_organization_id_index" ON "reports"."saved_replies" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "saved_views_organization_id_index" ON "reports"."saved_views" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "fingerprints_program_id_submitted_at_number_index" ON "reports"."fingerprints" USING btree ("program_id","submitted_at","number");--> statement-breakpoint
CREATE INDEX "fingerprints_keys_index" ON "reports"."fingerprints" USING gin ("keys") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "fingerprints_organization_id_submitted_at_index" ON "reports"."fingerprints" USING btree ("organization_id","submitted_at") WHERE "reports"."fingerprints"."terms" is null;--> statement-breakpoint
CREATE INDEX "reports_import_id_id_index" ON "reports"."reports" USING btree ("import_id","id") WHERE "reports"."reports"."import_id" is not null;--> statement-breakpoint
CREATE INDEX "reports_program_id_due_at_index" ON "reports"."reports" USING btree ("program_id","due_at") WHERE "reports"."reports"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "reports_information_requested_at_index" ON "reports"."reports" USING btree ("information_requested_at") WHERE "reports"."reports"."information_requested_at" is not null;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD CONSTRAINT "author_or_import" CHECK ((author_id is null) <> (import_id is null));