ALTER TABLE "organizations"."assets" ADD COLUMN "type" text DEFAULT 'WEB_APP' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "environment" text DEFAULT 'PRODUCTION' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "criticality" text DEFAULT 'MEDIUM' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "description" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "targets" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "monitoring_perimeters" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "status" text DEFAULT 'ACTIVE' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "owner_id" text;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "updated_at" timestamp (3) with time zone GENERATED ALWAYS AS (coalesce(edited_at, created_at)) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."assets" ADD COLUMN "deleted_at" timestamp (3) with time zone;--> statement-breakpoint
CREATE INDEX "asset_members_user_id_index" ON "organizations"."asset_members" USING btree ("user_id");