CREATE TABLE "accounts"."archives" (
	"id" text PRIMARY KEY NOT NULL,
	"scope" text NOT NULL,
	"subject_id" text NOT NULL,
	"requester_id" text NOT NULL,
	"status" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"file_key" text,
	"sections_done" integer DEFAULT 0 NOT NULL,
	"section_count" integer DEFAULT 0 NOT NULL,
	"size" bigint DEFAULT 0 NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"finished_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "archives_subjectId_unique" UNIQUE("subject_id")
);
--> statement-breakpoint
ALTER TABLE "accounts"."archives" ADD CONSTRAINT "archives_requester_id_users_id_fk" FOREIGN KEY ("requester_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;