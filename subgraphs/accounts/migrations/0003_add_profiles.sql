CREATE TABLE "accounts"."abuse_reports" (
	"id" text PRIMARY KEY NOT NULL,
	"researcher_id" text NOT NULL,
	"reporter_id" text NOT NULL,
	"reason" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"closer_id" text,
	"closed_at" timestamp (3) with time zone,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "accounts"."avatars" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"file_key" text NOT NULL,
	"size" integer NOT NULL,
	CONSTRAINT "avatars_userId_unique" UNIQUE("user_id")
);
--> statement-breakpoint
CREATE TABLE "accounts"."profiles" (
	"id" text PRIMARY KEY NOT NULL,
	"is_public" boolean NOT NULL,
	"date_of_birth" text,
	"nationality" text,
	"country" text,
	"biography" text NOT NULL,
	"job" text NOT NULL,
	"hobbies" text NOT NULL,
	"quote" text NOT NULL,
	"core_skills" jsonb NOT NULL,
	"other_skills" jsonb NOT NULL,
	"languages" jsonb NOT NULL,
	"twitter" text NOT NULL,
	"linkedin" text NOT NULL,
	"github" text NOT NULL,
	"blog" text NOT NULL,
	"unavailable_start_at" timestamp (3) with time zone,
	"unavailable_end_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "accounts"."strike_force_requests" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"decided_at" timestamp (3) with time zone,
	"reason" text
);
--> statement-breakpoint
ALTER TABLE "accounts"."abuse_reports" ADD CONSTRAINT "abuse_reports_researcher_id_users_id_fk" FOREIGN KEY ("researcher_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."abuse_reports" ADD CONSTRAINT "abuse_reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."abuse_reports" ADD CONSTRAINT "abuse_reports_closer_id_users_id_fk" FOREIGN KEY ("closer_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."avatars" ADD CONSTRAINT "avatars_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."profiles" ADD CONSTRAINT "profiles_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."strike_force_requests" ADD CONSTRAINT "strike_force_requests_id_users_id_fk" FOREIGN KEY ("id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "abuse_reports_reporter_id_researcher_id_index" ON "accounts"."abuse_reports" USING btree ("reporter_id","researcher_id") WHERE status = 'OPEN';--> statement-breakpoint
CREATE INDEX "abuse_reports_status_created_at_id_index" ON "accounts"."abuse_reports" USING btree ("status","created_at","id");--> statement-breakpoint
CREATE INDEX "strike_force_requests_status_requested_at_id_index" ON "accounts"."strike_force_requests" USING btree ("status","requested_at","id");