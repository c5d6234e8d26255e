CREATE TABLE "kit"."mails" (
	"id" text PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"recipient" text NOT NULL,
	"user_id" text,
	"locale" text NOT NULL,
	"subject" text NOT NULL,
	"letter" text,
	"status" text NOT NULL,
	"failure" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone,
	CONSTRAINT "mails_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE INDEX "mails_created_at_id_index" ON "kit"."mails" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "mails_recipient_index" ON "kit"."mails" USING btree ("recipient");