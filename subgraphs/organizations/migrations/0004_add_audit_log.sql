CREATE TABLE "organizations"."audit_entries" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"position" integer NOT NULL,
	"event_id" text NOT NULL,
	"action" text NOT NULL,
	"type" text NOT NULL,
	"occurred_at" timestamp (3) with time zone NOT NULL,
	"context" jsonb NOT NULL,
	"actor_id" text,
	"address" text,
	"salt" text,
	"actor_digest" text NOT NULL,
	"erasure" text,
	"previous_link" text NOT NULL,
	"link" text NOT NULL,
	CONSTRAINT "audit_entries_organizationId_position_unique" UNIQUE("organization_id","position"),
	CONSTRAINT "audit_entries_eventId_organizationId_unique" UNIQUE("event_id","organization_id")
);
--> statement-breakpoint
CREATE TABLE "organizations"."audit_progress" (
	"is_only_row" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"sequence" bigint NOT NULL
);
--> statement-breakpoint
CREATE INDEX "audit_entries_actor_id_organization_id_position_index" ON "organizations"."audit_entries" USING btree ("actor_id","organization_id","position");--> statement-breakpoint
CREATE INDEX "audit_entries_organization_id_occurred_at_index" ON "organizations"."audit_entries" USING btree ("organization_id","occurred_at");