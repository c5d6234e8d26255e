CREATE TABLE "reports"."attachments" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"name" text NOT NULL,
	"size" integer NOT NULL,
	"file_key" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "attachments_fileKey_unique" UNIQUE("file_key")
);
--> statement-breakpoint
CREATE TABLE "reports"."comments" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"author_id" text NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."reports" (
	"id" text PRIMARY KEY NOT NULL,
	"program_id" text NOT NULL,
	"organization_id" text NOT NULL,
	"author_id" text NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"scope_url" text DEFAULT '' NOT NULL,
	"abstract" text DEFAULT '' NOT NULL,
	"poc" text DEFAULT '' NOT NULL,
	"remediation" text DEFAULT '' NOT NULL,
	"cvss_vector" text DEFAULT '' NOT NULL,
	"severity" text,
	"status" text DEFAULT 'DRAFT' NOT NULL,
	"acceptance" text DEFAULT 'NOT_REVIEWED' NOT NULL,
	"reward_attempt_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"submitted_at" timestamp (3) with time zone,
	"listed_at" timestamp (3) with time zone GENERATED ALWAYS AS (coalesce(submitted_at, created_at)) STORED NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."reward_attempts" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"actor_id" text NOT NULL,
	"idempotency_key" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "reward_attempts_actorId_idempotencyKey_unique" UNIQUE("actor_id","idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "reports"."timeline_entries" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"type" text NOT NULL,
	"actor_id" text NOT NULL,
	"acceptance" text,
	"reason" text,
	"comment_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "reports"."timeline_entries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1)
);
--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD CONSTRAINT "attachments_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."comments" ADD CONSTRAINT "comments_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."reward_attempts" ADD CONSTRAINT "reward_attempts_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD CONSTRAINT "timeline_entries_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD CONSTRAINT "timeline_entries_comment_id_comments_id_fk" FOREIGN KEY ("comment_id") REFERENCES "reports"."comments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attachments_report_id_index" ON "reports"."attachments" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "reports_program_id_listed_at_id_index" ON "reports"."reports" USING btree ("program_id","listed_at","id");--> statement-breakpoint
CREATE INDEX "reports_author_id_listed_at_id_index" ON "reports"."reports" USING btree ("author_id","listed_at","id");--> statement-breakpoint
CREATE INDEX "timeline_entries_report_id_position_index" ON "reports"."timeline_entries" USING btree ("report_id","position");