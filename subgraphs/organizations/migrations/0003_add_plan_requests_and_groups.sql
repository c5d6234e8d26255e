CREATE TABLE "organizations"."group_picks" (
	"group_id" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "group_picks_group_id_user_id_pk" PRIMARY KEY("group_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "organizations"."groups" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"kind" text NOT NULL,
	"access_mode" text NOT NULL,
	"name" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"deleted_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "organizations"."default_plans" (
	"id" text PRIMARY KEY NOT NULL,
	"tier" text NOT NULL,
	"package" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "organizations"."package_settings" (
	"package" text PRIMARY KEY NOT NULL,
	"pentests" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "organizations"."plan_requests" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"tier" text NOT NULL,
	"package" text NOT NULL,
	"status" text NOT NULL,
	"requester_id" text NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"reason" text
);
--> statement-breakpoint
CREATE TABLE "organizations"."tier_settings" (
	"tier" text PRIMARY KEY NOT NULL,
	"asset_limit" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "organizations"."plans" ADD COLUMN "custom_features" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."plans" ADD COLUMN "custom_pentests" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."group_picks" ADD CONSTRAINT "group_picks_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "organizations"."groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations"."groups" ADD CONSTRAINT "groups_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "organizations"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations"."plan_requests" ADD CONSTRAINT "plan_requests_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "organizations"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "group_picks_user_id_index" ON "organizations"."group_picks" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "groups_organization_id_index" ON "organizations"."groups" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "plan_requests_organization_id_requested_at_index" ON "organizations"."plan_requests" USING btree ("organization_id","requested_at");--> statement-breakpoint
CREATE INDEX "plan_requests_status_requested_at_index" ON "organizations"."plan_requests" USING btree ("status","requested_at");--> statement-breakpoint
CREATE UNIQUE INDEX "plan_requests_one_pending" ON "organizations"."plan_requests" USING btree ("organization_id") WHERE "organizations"."plan_requests"."status" = 'PENDING';