ALTER TABLE "reports"."attachments" ADD COLUMN "kind" text DEFAULT 'REPORT' NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD COLUMN "content_type" text;--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD COLUMN "is_after_submission" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD COLUMN "uploader_id" text;--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD COLUMN "comment_id" text;--> statement-breakpoint
ALTER TABLE "reports"."attachments" ADD CONSTRAINT "attachments_comment_id_comments_id_fk" FOREIGN KEY ("comment_id") REFERENCES "reports"."comments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attachments_comment_id_index" ON "reports"."attachments" USING btree ("comment_id");--> statement-breakpoint
CREATE INDEX "attachments_unclaimed" ON "reports"."attachments" USING btree ("created_at") WHERE kind = 'COMMENT' and comment_id is null;