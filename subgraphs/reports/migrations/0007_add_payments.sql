ALTER TABLE "reports"."reward_attempts" ADD COLUMN "is_bonus" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."timeline_entries" ADD COLUMN "payment_id" text;