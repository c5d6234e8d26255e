CREATE SEQUENCE "reports"."report_numbers" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "reports"."collaborators" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"user_id" text NOT NULL,
	"share" integer NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "collaborators_reportId_userId_unique" UNIQUE("report_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "reports"."comment_revisions" (
	"position" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reports"."comment_revisions_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"comment_id" text NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports"."mediations" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"subject" text NOT NULL,
	"context" text NOT NULL,
	"requester_id" text NOT NULL,
	"side" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"outcome" text,
	"resolved_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "reports"."ratings" (
	"report_id" text NOT NULL,
	"subject" text NOT NULL,
	"author_id" text NOT NULL,
	"score" integer NOT NULL,
	"skills" text[] NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ratings_report_id_subject_pk" PRIMARY KEY("report_id","subject")
);
--> statement-breakpoint
CREATE TABLE "reports"."deferred_rewards" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"actor_id" text NOT NULL,
	"idempotency_key" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"reason" text NOT NULL,
	"status" text NOT NULL,
	"obstacle" text NOT NULL,
	"deferred_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "deferred_rewards_actorId_idempotencyKey_unique" UNIQUE("actor_id","idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "reports"."watchers" (
	"report_id" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "watchers_report_id_user_id_pk" PRIMARY KEY("report_id","user_id")
);
--> statement-breakpoint
ALTER TABLE "reports"."comments" ADD COLUMN "is_internal" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."comments" ADD COLUMN "edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "number" integer;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "score" real;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "vulnerability_type" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "cwe_id" integer;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "alias" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "assignee_id" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "is_blocked" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "block_reason" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "duplicate_of_id" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "duplicate_reference" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "duplicate_reference_date" date;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "reward_status" text;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "reviewed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "first_accepted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD COLUMN "updated_at" timestamp (3) with time zone NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."reward_attempts" ADD COLUMN "deferred_reward_id" text;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "mediation_id" text;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "user_id" text;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "alias" text;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "cvss_vector" text;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "previous_cvss_vector" text;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "amount" bigint;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "currency" text;--> statement-breakpoint
ALTER TABLE "reports"."collaborators" ADD CONSTRAINT "collaborators_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."comment_revisions" ADD CONSTRAINT "comment_revisions_comment_id_comments_id_fk" FOREIGN KEY ("comment_id") REFERENCES "reports"."comments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."mediations" ADD CONSTRAINT "mediations_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."ratings" ADD CONSTRAINT "ratings_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."deferred_rewards" ADD CONSTRAINT "deferred_rewards_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."watchers" ADD CONSTRAINT "watchers_report_id_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "collaborators_user_id_index" ON "reports"."collaborators" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "comment_revisions_comment_id_index" ON "reports"."comment_revisions" USING btree ("comment_id");--> statement-breakpoint
CREATE INDEX "mediations_report_id_index" ON "reports"."mediations" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "mediations_created_at_id_index" ON "reports"."mediations" USING btree ("created_at","id");--> statement-breakpoint
CREATE UNIQUE INDEX "deferred_rewards_owed" ON "reports"."deferred_rewards" USING btree ("report_id") WHERE status = 'OWED';--> statement-breakpoint
CREATE INDEX "watchers_user_id_index" ON "reports"."watchers" USING btree ("user_id");--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD CONSTRAINT "reports_duplicate_of_id_reports_id_fk" FOREIGN KEY ("duplicate_of_id") REFERENCES "reports"."reports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."reward_attempts" ADD CONSTRAINT "reward_attempts_deferred_reward_id_deferred_rewards_id_fk" FOREIGN KEY ("deferred_reward_id") REFERENCES "reports"."deferred_rewards"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD CONSTRAINT "timeline_entries_mediation_id_mediations_id_fk" FOREIGN KEY ("mediation_id") REFERENCES "reports"."mediations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "comments_report_id_index" ON "reports"."comments" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "reports_duplicate_of_id_index" ON "reports"."reports" USING btree ("duplicate_of_id");--> statement-breakpoint
ALTER TABLE "reports"."reports" ADD CONSTRAINT "reports_number_unique" UNIQUE("number");