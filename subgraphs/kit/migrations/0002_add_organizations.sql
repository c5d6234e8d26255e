CREATE TABLE "kit"."event_addresses" (
	"event_id" text PRIMARY KEY NOT NULL,
	"address" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "kit"."tallies" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "kit"."event_addresses" ADD CONSTRAINT "event_addresses_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "kit"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tallies_expires_at_index" ON "kit"."tallies" USING btree ("expires_at");