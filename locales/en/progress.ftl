## A learner's file

# Shown after a file's name and line.
error-progress-row = A problem's row needs 4, 5 or 8 values, beginning with its id, its rating, a time, and true or false.
